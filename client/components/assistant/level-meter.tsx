import { useEffect, useRef } from 'react';

const [WIDTH, HEIGHT, BARS] = [800, 60, 64];

export function LevelMeter({ analyser }: { analyser: AnalyserNode }) {
  const canvas = useRef<HTMLCanvasElement>(null);
  useEffect(() => {
    const pen = canvas.current?.getContext('2d');
    if (!pen) return;
    pen.fillStyle = getComputedStyle(pen.canvas).color;
    const levels = new Uint8Array(BARS);
    let frame = requestAnimationFrame(function draw() {
      analyser.getByteFrequencyData(levels);
      pen.clearRect(0, 0, WIDTH, HEIGHT);
      levels.forEach((level, bar) => {
        const height = Math.max((level / 255) * HEIGHT, 2);
        pen.fillRect((bar * WIDTH) / BARS, (HEIGHT - height) / 2, WIDTH / BARS / 2, height);
      });
      frame = requestAnimationFrame(draw);
    });
    return () => cancelAnimationFrame(frame);
  }, [analyser]);
  return (
    <canvas
      ref={canvas}
      width={WIDTH}
      height={HEIGHT}
      role="img"
      aria-label="Microphone level"
      className="h-10 w-full text-accent"
    />
  );
}

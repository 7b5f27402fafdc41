const LEFT = [
  '0001101',
  '0011001',
  '0010011',
  '0111101',
  '0100011',
  '0110001',
  '0101111',
  '0111011',
  '0110111',
  '0001011',
];

const inverted = (bars) => bars.replace(/./g, (bar) => 1 - bar);

/** A UPC-A code's bars, 1 for black. */
function barsOf(code) {
  const digits = Array.from(code, (digit) => LEFT[digit]);
  return `101${digits.slice(0, 6).join('')}01010${inverted(digits.slice(6).join(''))}101`;
}

/** Stands in for the camera, with a picture of a barcode in front of it. */
export const pointCameraAt = (page, code) =>
  page.evaluate((bars) => {
    const canvas = Object.assign(document.createElement('canvas'), { width: 640, height: 360 });
    const context = canvas.getContext('2d');
    function draw() {
      context.fillStyle = 'white';
      context.fillRect(0, 0, 640, 360);
      context.fillStyle = 'black';
      for (const [at, bar] of Array.from(bars).entries())
        if (bar === '1') context.fillRect(130 + at * 4, 80, 4, 200);
    }
    setInterval(draw, 100);
    navigator.mediaDevices.getUserMedia = async () => canvas.captureStream();
  }, barsOf(code));

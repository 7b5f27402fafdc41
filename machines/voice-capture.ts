import { assign, fromCallback, fromPromise, sendTo, setup } from 'xstate';
import { messageOf } from '@shared/text';

export const TIMINGS = { recording: 10_000, review: 500, badge: 2000 };

export interface Recording {
  /** Stops, and gives the sound as 16 kHz mono. */
  finish(): Promise<Float32Array>;
  release(): void;
}

export interface VoiceEffects {
  record(): Promise<Recording>;
  transcribe(sound: Float32Array, signal: AbortSignal): Promise<string>;
  run(text: string, isSpoken: boolean): Promise<void>;
}

export interface Failure {
  stage: 'permission' | 'microphone' | 'silence' | 'transcription' | 'command';
  message: string;
}

type VoiceEvent =
  | { type: 'start' | 'stop' | 'cancel' | 'retry' | 'listening' }
  | { type: 'submit'; text: string }
  | { type: 'captured'; sound: Float32Array }
  | { type: 'failed'; error: unknown };

interface Context {
  text: string;
  isSpoken: boolean;
  /** Stays after its badge has gone, until the next try. */
  failure: Failure | null;
}

const DENIED: Failure = {
  stage: 'permission',
  message: 'Microphone access denied. Please enable microphone permissions.',
};
const SILENCE: Failure = { stage: 'silence', message: 'No speech detected. Please try again.' };

const failureAt = (stage: Failure['stage'], error: unknown): Failure =>
  error instanceof Error && error.name === 'NotAllowedError'
    ? DENIED
    : { stage, message: `Voice command failed: ${messageOf(error)}` };

/** The microphone lives exactly as long as this actor, so every way out of recording releases it. */
const microphone = (record: VoiceEffects['record']) =>
  fromCallback(({ sendBack, receive }) => {
    const fail = (error: unknown) => sendBack({ type: 'failed', error });
    const opening = record();
    opening.then(() => sendBack({ type: 'listening' }), fail);
    receive(
      () =>
        void opening
          .then((recording) => recording.finish())
          .then((sound) => sendBack({ type: 'captured', sound }), fail),
    );
    return () => void opening.then((recording) => recording.release(), fail);
  });

export const createVoiceCapture = (effects: VoiceEffects) =>
  setup({
    types: { context: {} as Context, events: {} as VoiceEvent },
    actors: {
      microphone: microphone(() => effects.record()),
      transcribe: fromPromise<string, Float32Array>(({ input, signal }) =>
        effects.transcribe(input, signal),
      ),
      run: fromPromise<void, Context>(({ input }) => effects.run(input.text, input.isSpoken)),
    },
    actions: { reset: assign({ text: '', failure: null }) },
  }).createMachine({
    id: 'voice',
    context: { text: '', isSpoken: false, failure: null },
    initial: 'ready',
    states: {
      ready: {
        initial: 'idle',
        on: {
          start: { target: 'recording', actions: 'reset' },
          retry: { target: '.idle', actions: 'reset' },
          submit: {
            guard: ({ event }) => event.text.trim() !== '',
            target: 'processing',
            actions: assign(({ event }) => ({
              text: event.text.trim(),
              isSpoken: false,
              failure: null,
            })),
          },
        },
        states: {
          idle: {},
          completed: { after: { [TIMINGS.badge]: 'idle' } },
          error: { after: { [TIMINGS.badge]: 'idle' } },
        },
      },
      recording: {
        invoke: { id: 'microphone', src: 'microphone' },
        on: {
          cancel: 'ready',
          captured: 'transcribing',
          failed: {
            target: 'ready.error',
            actions: assign({ failure: ({ event }) => failureAt('microphone', event.error) }),
          },
        },
        initial: 'asking',
        states: {
          asking: { on: { listening: 'listening', stop: '#voice.ready' } },
          listening: { on: { stop: 'stopping' }, after: { [TIMINGS.recording]: 'stopping' } },
          stopping: { entry: sendTo('microphone', { type: 'stop' }) },
        },
      },
      transcribing: {
        on: { cancel: 'ready' },
        invoke: {
          src: 'transcribe',
          input: ({ event }) => (event.type === 'captured' ? event.sound : new Float32Array()),
          onDone: [
            {
              guard: ({ event }) => event.output.trim() === '',
              target: 'ready.error',
              actions: assign({ failure: SILENCE }),
            },
            {
              target: 'reviewing',
              actions: assign({ text: ({ event }) => event.output.trim(), isSpoken: true }),
            },
          ],
          onError: {
            target: 'ready.error',
            actions: assign({ failure: ({ event }) => failureAt('transcription', event.error) }),
          },
        },
      },
      reviewing: {
        on: { cancel: { target: 'ready', actions: 'reset' } },
        after: { [TIMINGS.review]: 'processing' },
      },
      processing: {
        invoke: {
          src: 'run',
          input: ({ context }) => context,
          onDone: 'ready.completed',
          onError: {
            target: 'ready.error',
            actions: assign({
              failure: ({ event }): Failure => ({
                stage: 'command',
                message: messageOf(event.error) || 'Failed to process command',
              }),
            }),
          },
        },
      },
    },
  });

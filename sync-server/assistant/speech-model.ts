import { createReadStream, createWriteStream, existsSync } from 'node:fs';
import { mkdir, readFile, rename, rm, stat, writeFile } from 'node:fs/promises';
import { basename, join, resolve } from 'node:path';
import { Readable } from 'node:stream';
import { pipeline } from 'node:stream/promises';
import { SpeechModel } from '@shared/protocol/assistant';
import { randomId } from '@server/secret';

/** The smallest Whisper that is good at English, since every phone downloads and runs it. */
export const DEFAULT_MODEL = 'Xenova/whisper-tiny.en';

const HUB = 'https://huggingface.co';
const TIMEOUT_MS = 30 * 60_000;
const MANIFEST = 'manifest.json';

const FILES = [
  'config.json',
  'generation_config.json',
  'preprocessor_config.json',
  'tokenizer.json',
  'tokenizer_config.json',
  'onnx/encoder_model_quantized.onnx',
  'onnx/decoder_model_merged_quantized.onnx',
];

export const modelFolder = (dataFolder: string) => join(dataFolder, 'speech-model');

export async function installedModel(dataFolder: string): Promise<SpeechModel | null> {
  const path = join(modelFolder(dataFolder), MANIFEST);
  return existsSync(path) ? SpeechModel.parse(JSON.parse(await readFile(path, 'utf8'))) : null;
}

async function open(source: string, file: string): Promise<Readable> {
  const lacks = new Error(
    `${source} has no ${file}; it has to be an 8-bit ONNX build of Whisper or Moonshine.`,
  );
  if (existsSync(source)) {
    if (!existsSync(join(source, file))) throw lacks;
    return createReadStream(join(source, file));
  }
  if (!/^\w[\w.-]*\/\w[\w.-]*$/.test(source))
    throw new Error(`${source} is neither a folder nor a model name such as ${DEFAULT_MODEL}.`);
  const response = await fetch(`${HUB}/${source}/resolve/main/${file}`, {
    signal: AbortSignal.timeout(TIMEOUT_MS),
  }).catch(() => {
    throw new Error(
      'Hugging Face could not be reached; download the model elsewhere and give its folder.',
    );
  });
  if (response.ok && response.body) return Readable.fromWeb(response.body);
  throw [401, 403, 404].includes(response.status)
    ? lacks
    : new Error(`Hugging Face answered ${response.status}; try again later.`);
}

/** From Hugging Face by name, or from a folder. The model in use is replaced only once the new one is whole. */
export async function pullModel(dataFolder: string, source: string): Promise<SpeechModel> {
  const version = randomId();
  const draft = `${modelFolder(dataFolder)}.${version}`;
  try {
    await mkdir(join(draft, 'onnx'), { recursive: true });
    const files = [];
    for (const path of FILES) {
      await pipeline(await open(source, path), createWriteStream(join(draft, path)));
      files.push({ path, bytes: (await stat(join(draft, path))).size });
    }
    const model = { version, name: existsSync(source) ? basename(resolve(source)) : source, files };
    await writeFile(join(draft, MANIFEST), JSON.stringify(model));
    await rm(modelFolder(dataFolder), { recursive: true, force: true });
    await rename(draft, modelFolder(dataFolder));
    return model;
  } finally {
    await rm(draft, { recursive: true, force: true });
  }
}

import { promisify } from 'node:util';
import express from 'express';
import * as z from 'zod';
import { LIMITS } from '@shared/limits';
import { CommandRequest, MODEL_PATH } from '@shared/protocol/assistant';
import { messageOf } from '@shared/text';
import { requireAccess } from '@server/billing/access';
import type { Context } from '@server/context';
import { HttpError, notFound, parse } from '@server/http/errors';
import { spend } from '@server/http/rate-limit';
import { route } from '@server/http/route';
import { askLanguageModel, askSpeechServer, notConfigured } from './outside-services';
import { DEFAULT_MODEL, installedModel, modelFolder, pullModel } from './speech-model';

const USES = { name: 'assistant', tries: 120, minutes: 60 };

const readRecording = promisify(
  express.json({ limit: Math.ceil((LIMITS.recordingBytes * 4) / 3) + 100 }),
);

export function assistantRoutes(context: Context) {
  const {
    HOLDFAST_DATA: data,
    HOLDFAST_LLM_URL: languageModel,
    HOLDFAST_SPEECH_URL: speechServer,
  } = context.settings;
  return [
    route('get', MODEL_PATH, 'member', async () => ({ model: await installedModel(data) })),

    route('post', MODEL_PATH, 'admin', async () => {
      const model = await pullModel(data, DEFAULT_MODEL).catch((error: unknown) => {
        throw new HttpError(502, 'pull-failed', messageOf(error));
      });
      return { model };
    }),

    route('get', `${MODEL_PATH}/:version/*path`, 'member', async ({ req, res }) => {
      const { version, path } = parse(
        z.object({ version: z.string(), path: z.array(z.string()) }),
        req.params,
      );
      const model = await installedModel(data);
      const file =
        model?.version === version && model.files.find((known) => known.path === path.join('/'));
      if (!file) throw notFound();
      res.sendFile(file.path, { root: modelFolder(data), cacheControl: false });
    }),

    route('post', '/api/assistant/process-command', 'member', async ({ req, caller }) => {
      if (languageModel === undefined) throw notConfigured('language model');
      await requireAccess(context, caller, 'full');
      const { command, spouseMode } = parse(CommandRequest, req.body);
      await spend(context, USES, caller.userId);
      return askLanguageModel(context, languageModel, command, spouseMode);
    }),

    route(
      'post',
      '/api/assistant/transcribe-audio',
      'member',
      async ({ req, res, caller }) => {
        if (speechServer === undefined) throw notConfigured('speech server');
        await requireAccess(context, caller, 'full');
        await spend(context, USES, caller.userId);
        await readRecording(req, res);
        const { audio } = parse(
          z.object({ audio: z.base64('The audio must be base64.').min(1, 'The audio is empty.') }),
          req.body,
        );
        return askSpeechServer(context, speechServer, Buffer.from(audio, 'base64'));
      },
      { rawBody: true },
    ),
  ];
}

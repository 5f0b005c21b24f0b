import type { APIContext } from 'astro';
import { NAME_LANGUAGES } from '#art/dictionary/index.ts';
import { namesIn } from '#art/names.ts';

export const getStaticPaths = (): { params: { language: string } }[] =>
  NAME_LANGUAGES.map((language) => ({ params: { language } }));

export const GET = ({ params }: APIContext): Response =>
  Response.json(namesIn(params.language ?? ''));

import { glob } from 'astro/loaders';
import { defineCollection } from 'astro:content';
import { z } from 'zod';

export const collections = {
  help: defineCollection({
    loader: glob({ base: './content', pattern: '*/*.mdx' }),
    schema: z.object({ title: z.string(), description: z.string() }),
  }),
};

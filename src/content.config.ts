import { glob } from 'astro/loaders';
import { defineCollection } from 'astro:content';
import { z } from 'zod';

export const collections = {
  help: defineCollection({
    loader: glob({ base: './content', pattern: '*/*.mdx' }),
    schema: z.object({ title: z.string(), description: z.string() }),
  }),
  /** Further sections of an app's help, a file a mode, shown by rising `order`. */
  sections: defineCollection({
    loader: glob({ base: './content', pattern: '*/*/*.mdx' }),
    schema: z.object({ order: z.number() }),
  }),
};

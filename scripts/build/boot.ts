import { minifySync } from 'vite';
import { TARGET } from './floor.ts';

/** Minifies the functions that a page writes into its head, which the bundler never sees. */
export function withSmallBoot(html: string): string {
  return html.replace(
    /<script data-boot>(.*?)<\/script>/gs,
    (_, code: string) =>
      `<script>${minifySync('boot.js', code, { compress: { target: TARGET } }).code}</script>`,
  );
}

import { isInstalled } from './offline/install.ts';
import { download, shareFile } from './share.ts';

/** In an app installed on iOS a download opens the file and leaves no way back, so there it is shared. */
export async function saveFile(file: File): Promise<void> {
  if (isInstalled()) await shareFile(file);
  else download(file);
}

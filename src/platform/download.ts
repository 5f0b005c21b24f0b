/** Hands the player a text as a file. */
export function download(name: string, text: string, type: string): void {
  const link = document.createElement('a');
  link.href = URL.createObjectURL(new Blob([text], { type }));
  link.download = name;
  link.click();
  // Safari reads the file only once the player has agreed to the download.
  setTimeout(() => URL.revokeObjectURL(link.href), 60_000);
}

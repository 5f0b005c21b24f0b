/** A file's text, as UTF-8 or as its byte-order mark says. Undefined if it cannot be read. */
export function textOfFile(file: Blob): Promise<string | undefined> {
  return new Promise((resolve) => {
    const reader = new FileReader();
    reader.onloadend = () => resolve(reader.error ? undefined : String(reader.result));
    reader.readAsText(file);
  });
}

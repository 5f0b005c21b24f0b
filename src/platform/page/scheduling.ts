/** Lets the browser paint and take input in the middle of long work. */
export function yieldToBrowser(): Promise<void> {
  return new Promise((resolve) => {
    const { port1, port2 } = new MessageChannel();
    port1.onmessage = () => resolve(port1.close());
    port2.postMessage(null);
  });
}

const FRAME_MS = 17;

/** Calls back once the frame that is being prepared has had time to reach the screen. */
export function afterPaint(callback: () => void): void {
  requestAnimationFrame(() => setTimeout(callback, FRAME_MS));
}

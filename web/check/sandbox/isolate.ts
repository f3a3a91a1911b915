// A worker with no network and no reach into the page: it is made from a data: URL, inside a frame
// that has no origin and whose policy allows nothing to be fetched.

const POLICY =
  "default-src 'none'; script-src 'unsafe-inline' 'unsafe-eval' data:; worker-src data:";

const FRAME = `<!doctype html><meta http-equiv="Content-Security-Policy" content="${POLICY}"><script>
let worker;
onmessage = ({ data, ports, source }) => {
  if (source !== parent) return;
  worker?.terminate();
  if (!data) return;
  worker = new Worker("data:text/javascript;charset=utf-8," + encodeURIComponent(data.script), { type: data.type });
  worker.postMessage(null, ports);
};
</script>`;

let frame: Promise<HTMLIFrameElement> | undefined;

function getFrame(): Promise<HTMLIFrameElement> {
  frame ??= new Promise((resolve) => {
    const element = document.createElement("iframe");
    element.setAttribute("sandbox", "allow-scripts");
    Object.assign(element, { hidden: true, srcdoc: FRAME, onload: () => resolve(element) });
    document.body.append(element);
  });
  return frame;
}

/** Ends the worker that there was, and gives the port to a new one. */
export async function startIsolated(script: string, type: WorkerType): Promise<MessagePort> {
  const { port1, port2 } = new MessageChannel();
  (await getFrame()).contentWindow?.postMessage({ script, type }, "*", [port2]);
  return port1;
}

export function endIsolated(): void {
  void frame?.then((element) => element.contentWindow?.postMessage(null, "*"));
}

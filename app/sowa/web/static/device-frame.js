// Runs the model, in a frame of its own. It gets a prompt and a port, and sends words down the port.

let loading = null;

async function load() {
  const { Wllama, LoggerWithoutDebug } = await import("/device/wllama.js");
  // Its own cache needs HTTPS, so the browser's is used instead.
  const wllama = new Wllama({ default: "/device/wllama.wasm" }, { cacheManager: {}, logger: LoggerWithoutDebug });
  wllama.setCompat(null); // that build would come from a CDN
  const hasGpu = await navigator.gpu?.requestAdapter();
  const model = await (await fetch("/device/model.gguf")).blob();
  await wllama.loadModel([model], { n_ctx: 4096, ...(hasGpu ? {} : { n_gpu_layers: 0 }) });
  return wllama;
}

onmessage = async ({ origin, data: prompt, ports: [port] }) => {
  if (origin !== location.origin) return;
  const stop = new AbortController();
  port.onmessage = () => stop.abort();
  try {
    const wllama = await (loading ??= load());
    const onData = ({ choices }) => port.postMessage({ text: choices[0]?.delta.content ?? "" });
    await wllama.createChatCompletion({ ...prompt, temperature: 0, stream: true, abortSignal: stop.signal, onData });
    port.postMessage({ done: true });
  } catch (error) {
    if (!stop.signal.aborted) {
      console.error(error);
      loading = null;
    }
    port.postMessage({ failed: true });
  }
};

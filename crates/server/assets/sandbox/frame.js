// The whole of a sandbox's page. It starts a worker, which then talks to the workshop directly.

addEventListener("message", ({ source, data: { script, files, snapshot }, ports }) => {
  if (source !== parent) return;
  const worker = new Worker(`data:text/javascript,${encodeURIComponent(script)}`, {
    type: "module",
  });
  worker.postMessage({ files, snapshot }, [...ports, ...Object.values(files)]);
});

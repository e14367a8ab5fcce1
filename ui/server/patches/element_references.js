// NiceGUI keeps an empty reference to every element that it ever drew, so a page that runs for days would grow.
setInterval(() => {
  const references = mounted_app?.$refs ?? {};
  for (const name of Object.keys(references)) if (!references[name]) delete references[name];
}, 10_000);

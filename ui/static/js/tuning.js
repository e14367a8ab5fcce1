// Keeps NiceGUI's Vue and Tailwind quick, and from growing in a page that runs for days.
let isListening = false;

// Every update redraws the whole page. Elements are replaced, never altered, so Vue need not watch inside them.
function leaveUnwatched(elements) {
  for (const element of Object.values(elements)) if (element?.tag) Vue.markRaw(element);
}

dicehall.afterDraw(() => {
  if (isListening || !window.socket) return;
  isListening = true;
  const elements = Vue.toRaw(mounted_app.elements);
  for (const id of Object.keys(elements)) elements[id] = Vue.markRaw({ ...elements[id] });
  socket.onAny((kind, message) => kind === "update" && leaveUnwatched(message));
});

// Vue keeps an empty reference to every element that it ever drew.
setInterval(() => {
  const references = mounted_app?.$refs ?? {};
  for (const name of Object.keys(references)) if (!references[name]) delete references[name];
}, 10_000);

// Tailwind times itself at every change to the page, and the browser keeps each entry for good.
performance.mark = performance.measure = () => {};

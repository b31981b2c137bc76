/** Measures what the page holds on to, once its garbage is collected. */

/** Runs in the page. */
function phaserCounts() {
  const { events, scale, renderer, textures, scene } = window.nearMiss.phaser;
  const emitters = [events, scale, renderer, textures, ...scene.scenes.map((each) => each.events)];
  const counts = emitters.flatMap((each) => each.eventNames().map((name) => each.listenerCount(name)));
  return {
    phaserListeners: counts.reduce((sum, count) => sum + count),
    objects: scene.scenes.flatMap((each) => each.children.list).length,
  };
}

/** The program's own values. The rest is the browser's: compiled code, and its log of slow frames. */
const isOurs = (type, name) =>
  /^(object|array|closure|number|.*string)$/.test(type) || name.endsWith('ArrayBufferData');

async function heapBytes(session) {
  const chunks = [];
  session.on('HeapProfiler.addHeapSnapshotChunk', ({ chunk }) => chunks.push(chunk));
  await session.send('HeapProfiler.takeHeapSnapshot');
  const { snapshot, nodes, strings } = JSON.parse(chunks.join(''));
  const { node_fields: fields, node_types: types } = snapshot.meta;
  const [type, name, size] = ['type', 'name', 'self_size'].map((field) => fields.indexOf(field));
  let bytes = 0;
  for (let node = 0; node < nodes.length; node += fields.length) {
    if (isOurs(types[type][nodes[node + type]], strings[nodes[node + name]])) bytes += nodes[node + size];
  }
  return bytes;
}

export async function measureMemory(page) {
  const session = await page.context().newCDPSession(page);
  const phaser = await page.evaluate(phaserCounts);
  const bytes = await heapBytes(session);
  const { nodes, jsEventListeners } = await session.send('Memory.getDOMCounters');
  return { counts: { ...phaser, nodes, jsEventListeners }, bytes };
}

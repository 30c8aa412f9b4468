import { quote } from "../wording";

/** The groups of nodes that all reach each other, by Tarjan's algorithm without recursion. */
function tangles<T>(nodes: T[], next: (node: T) => T[]): T[][] {
  const marks = new Map<T, { index: number; low: number; open: boolean }>();
  const pending: T[] = [];
  const groups: T[][] = [];
  const enter = (node: T) => {
    const mark = { index: marks.size, low: marks.size, open: true };
    marks.set(node, mark);
    return { node, mark, start: pending.push(node) - 1, edges: next(node).values() };
  };
  for (const root of nodes) {
    const path = marks.has(root) ? [] : [enter(root)];
    for (let top = path.at(-1); top; top = path.at(-1)) {
      const edge = top.edges.next();
      if (!edge.done) {
        const known = marks.get(edge.value);
        if (!known) path.push(enter(edge.value));
        else if (known.open) top.mark.low = Math.min(top.mark.low, known.index);
        continue;
      }
      path.pop();
      const parent = path.at(-1)?.mark;
      if (parent) parent.low = Math.min(parent.low, top.mark.low);
      if (top.mark.low < top.mark.index) continue;
      const group = pending.splice(top.start);
      for (const member of group) Object.assign(marks.get(member) ?? {}, { open: false });
      groups.push(group);
    }
  }
  return groups;
}

function shortestLoop<T>(start: T, within: Set<T>, next: (node: T) => T[]): T[] | undefined {
  const cameFrom = new Map<T, T | undefined>([[start, undefined]]);
  for (const node of cameFrom.keys()) {
    for (const target of next(node)) {
      if (target === start) {
        const loop: T[] = [];
        for (let step: T | undefined = node; step !== undefined; step = cameFrom.get(step)) loop.push(step);
        return loop.reverse();
      }
      if (within.has(target) && !cameFrom.has(target)) cameFrom.set(target, node);
    }
  }
  return undefined;
}

/** One cycle for each knot in a graph, from its earliest node: `[a, b]` stands for a → b → a. */
export function cycles<T>(nodes: T[], next: (node: T) => T[]): T[][] {
  const groupOf = new Map(tangles(nodes, next).flatMap((group) => group.map((node) => [node, group])));
  const seen = new Set<T[]>();
  return nodes.flatMap((node) => {
    const group = groupOf.get(node);
    if (!group || seen.has(group)) return [];
    seen.add(group);
    const loop = shortestLoop(node, new Set(group), next);
    return loop ? [loop] : [];
  });
}

/** Every node that can be reached from this one. */
export function reachable<T>(start: T, next: (node: T) => T[]): Set<T> {
  const found = new Set(next(start));
  for (const node of found) for (const target of next(node)) found.add(target);
  return found;
}

/** A cycle as it stands in a message. */
export function loopText(loop: { id: string }[]): string {
  return quote([...loop, ...loop.slice(0, 1)].map(({ id }) => id).join(" → "));
}

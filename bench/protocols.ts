export function otherProtocols(): void {}

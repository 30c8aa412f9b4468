const fs = require("node:fs");

let remaining = Number(process.env.KILL_AT);
for (const name of ["renameSync", "rmSync"]) {
  const original = fs[name];
  fs[name] = (...args) => {
    if (--remaining === 0) process.kill(process.pid, "SIGKILL");
    return original(...args);
  };
}

import type { RunRef } from "../model/run";
import { Watcher } from "../snapshot/watcher";
import type { CheckOptions } from "./check";
import type { StatusResult } from "./status";
import { Workspace } from "./workspace";

export type Update = (StatusResult & { problem?: undefined }) | { problem: string };

/** A workspace that follows the disk, for the front ends that stay running. */
export class LiveWorkspace {
  readonly workspace: Workspace;
  readonly #watcher: Watcher;

  constructor(
    root: string,
    /** Called when it is time to check again, with the paths that changed. */
    onChange: (paths: string[]) => void,
    private readonly onError: (message: string) => void,
  ) {
    this.workspace = new Workspace(root);
    this.#watcher = new Watcher(
      root,
      ({ paths, history, everything }) => {
        try {
          if (everything) this.workspace.reset();
          else {
            this.workspace.filesChanged(paths);
            if (history) this.workspace.historyChanged();
          }
        } catch {
          this.workspace.reset();
        }
        onChange(paths);
      },
      onError,
    );
  }

  start(): Promise<void> {
    return this.#watcher.start();
  }

  close(): Promise<void> {
    return this.#watcher.close();
  }

  /** A state that cannot be checked, such as half-written configuration, is reported and waited out. */
  check(isWanted?: (ref: RunRef) => boolean, hooks?: CheckOptions): Update {
    try {
      const update = this.workspace.check(isWanted, hooks);
      const hasOtherProtocols = this.workspace.project.config.protocols.length > 1;
      if (this.workspace.followsFiles || hasOtherProtocols)
        this.#watcher.followFiles().catch((error: Error) => this.onError(error.message));
      return update;
    } catch (error) {
      return { problem: (error as Error).message };
    }
  }
}

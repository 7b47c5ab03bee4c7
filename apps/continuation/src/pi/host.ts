import type { Machine } from '@verbatim/retention/machine'

/** What the extension needs of the program that ships it. */
export interface ExtensionHost {
  /** It is asked for on each use, since pi may outlive an edit of the config file. */
  machine(): Promise<Machine>
}

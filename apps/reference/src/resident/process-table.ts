import { execFileSync } from 'node:child_process'
import { readdirSync, readFileSync, readlinkSync } from 'node:fs'

/** A process that has not ended. */
export interface LiveProcess {
  readonly pid: number
  readonly parentPid: number
  /** Its id and when it started, which tells it from a later process with the same id. */
  readonly identity: string
  /** Whether its environment holds this `NAME=value`. False if it is another user's. */
  hasVariable(assignment: string): boolean
  /** The file that it has open under this number, where the system tells. */
  fileAt(descriptor: number): string | undefined
}

/** All of them, or the one with this id. Windows has neither source, and ends a child with its parent by itself. */
export function liveProcesses(pid?: number): LiveProcess[] {
  if (process.platform === 'win32') return []
  return process.platform === 'linux' ? fromProc(pid) : fromPs(pid)
}

function fromProc(only?: number): LiveProcess[] {
  const boot = readOrEmpty('/proc/sys/kernel/random/boot_id').trim()
  const pids = only === undefined ? readdirSync('/proc').map(Number).filter(Number.isInteger) : [only]
  return pids.flatMap((pid) => {
    const stat = readOrEmpty(`/proc/${pid}/stat`)
    // The program's name comes before these fields, and may hold spaces and brackets.
    const fields = stat.slice(stat.lastIndexOf(')') + 2).split(' ')
    const [state, parentPid] = fields
    const startTicks = fields[19]
    if (stat === '' || state === 'Z') return []
    return {
      pid,
      parentPid: Number(parentPid),
      identity: `${pid} ${boot} ${startTicks}`,
      hasVariable: (assignment) => readOrEmpty(`/proc/${pid}/environ`).split('\0').includes(assignment),
      fileAt(descriptor) {
        try {
          return readlinkSync(`/proc/${pid}/fd/${descriptor}`)
        } catch {
          return undefined
        }
      },
    }
  })
}

/** A process may end at any moment, and another user's is closed to us. */
function readOrEmpty(path: string): string {
  try {
    return readFileSync(path, 'latin1')
  } catch {
    return ''
  }
}

const PS_LINE =
  /^ *(?<pid>\d+) +(?<parentPid>\d+) +(?<state>\S+) +(?<started>(?:\S+ +){4}\d{4}) (?<words>.*)$/gm

/** For macOS and the BSDs. With `e`, the environment follows the command's words. */
export function fromPs(only?: number): LiveProcess[] {
  const columns = ['pid', 'ppid', 'state', 'lstart', 'command'].flatMap((name) => ['-o', `${name}=`])
  const table = execFileSync('/bin/ps', ['axeww', ...columns], {
    encoding: 'latin1',
    env: { LC_ALL: 'C', TZ: 'UTC' },
    maxBuffer: Infinity,
  })
  return [...table.matchAll(PS_LINE)].flatMap(
    ({ groups: { pid, parentPid, state, started, words } = {} }) => {
      if (state?.startsWith('Z') || (only !== undefined && only !== Number(pid))) return []
      return {
        pid: Number(pid),
        parentPid: Number(parentPid),
        identity: `${pid} ${started}`,
        hasVariable: (assignment) => words?.split(' ').includes(assignment) === true,
        fileAt: () => undefined,
      }
    },
  )
}

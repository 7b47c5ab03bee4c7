import { setFlagsFromString } from 'node:v8'

const FLAGS = [
  { name: 'heap-growing-percent', small: 15, usual: 0 },
  { name: 'semi-space-growth-factor', small: 1, usual: 2 },
  // For the threads, which start later and would otherwise keep the smallest nursery.
  { name: 'min-semi-space-size', small: 4, usual: 0 },
]

/**
 * V8 lets a heap grow to several times what is in use. With `small` it collects sooner, which saves a third of the
 * memory of indexing many logs, and costs a fifth of the speed. It does not shrink a heap that has grown already.
 */
export function setHeapSize(size: 'small' | 'usual'): void {
  for (const flag of FLAGS) setFlagsFromString(`--${flag.name}=${flag[size]}`)
}

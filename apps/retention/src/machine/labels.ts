import type { Labels } from '@verbatim/text-evidence'
import { readLabels } from '../catalog/labels.js'
import { foldersOf } from './homes.js'
import type { MachineSettings } from './machine.js'

/** The catalog's labels, and for a session with no title there, the one that its agent keeps outside its log. */
export async function labelsOf(machine: MachineSettings): Promise<Map<string, Labels>> {
  const labels = await readLabels(machine.places)
  const folders = foldersOf(machine)
  for (const format of machine.formats)
    for (const titles of folders.flatMap((folder) => format.titlesBeside?.(folder) ?? []))
      for (const [id, title] of titles)
        labels.set(id, { ...labels.get(id), title: labels.get(id)?.title ?? title })
  return labels
}

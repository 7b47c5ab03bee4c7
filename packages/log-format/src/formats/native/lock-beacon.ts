import { once } from 'node:events'
import { closeSync, openSync } from 'node:fs'
import { basename, dirname, join } from 'node:path'
import { sha256 } from '../../source/chunk-hashes.js'

// A beacon is a socket beside a lock's mark, on which the holder listens. The kernel accepts a connection for as
// long as the holder exists, so a container can tell that a holder in another container lives, even a paused one.
// Nothing is sent. Without Linux, or on a file system that has no sockets, there is no beacon and the lease decides.

export function beaconPathOf(mark: string): string {
  const id = sha256(Buffer.from(basename(mark))).toString('hex', 0, 8)
  return join(dirname(mark), `beacon.${id}`)
}

/** @returns The function that puts the beacon out. */
export async function lightBeacon(mark: string): Promise<() => void> {
  if (process.platform !== 'linux') return () => {}
  const { createServer } = await import('node:net')
  const address = addressOf(mark)
  const server = createServer((connection) => connection.destroy()).unref()
  server.on('error', () => {})
  await once(server.listen({ path: address.path, exclusive: true }), 'listening').catch(() => {})
  let isLit = true
  return () => {
    if (!isLit) return
    isLit = false
    server.close()
    address.close()
  }
}

export async function isBeaconLit(mark: string): Promise<boolean> {
  if (process.platform !== 'linux') return false
  const { connect } = await import('node:net')
  const address = addressOf(mark)
  const connection = connect(address.path)
  try {
    await once(connection, 'connect')
    return true
  } catch (error) {
    // A paused holder's queue of connections fills up.
    return (error as NodeJS.ErrnoException).code === 'EAGAIN'
  } finally {
    connection.destroy()
    address.close()
  }
}

/** A socket's path may have only 107 bytes, so the folder is named by a descriptor of it. */
function addressOf(mark: string): { readonly path: string; close(): void } {
  const folder = openSync(dirname(mark), 'r')
  return {
    path: `/proc/self/fd/${folder}/${basename(beaconPathOf(mark))}`,
    close: () => closeSync(folder),
  }
}

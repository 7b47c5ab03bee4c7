// As much of an npm registry as publishing and installing need, in memory, on 127.0.0.1.
// It has a thread of its own, because the rehearsal blocks while npm runs.
import { once } from 'node:events'
import { createServer } from 'node:http'
import { json } from 'node:stream/consumers'
import { isMainThread, parentPort, Worker } from 'node:worker_threads'

/**
 * @typedef {object} Packument What npm sends and asks for: a package's versions, and on publishing, its tarball.
 * @property {Record<string, { dist: { tarball: string } }>} versions
 * @property {Record<string, { data: string }>} [_attachments]
 */

/** @type {Map<string, Packument>} By the path of its URL. */
const packuments = new Map()
/** @type {Map<string, Buffer>} By the path of its URL. */
const tarballs = new Map()

/** @returns {Promise<string>} The URL of a new, empty registry, which ends with this process. */
export async function startRegistry() {
  const thread = new Worker(new URL(import.meta.url))
  const [port] = await once(thread, 'message')
  thread.unref()
  return `http://127.0.0.1:${port}/`
}

/**
 * @param {string} path
 * @param {Packument} upload It holds one version.
 * @returns {number} The HTTP status.
 */
function publish(path, { _attachments = {}, ...upload }) {
  const known = packuments.get(path)?.versions ?? {}
  const [attachment] = Object.values(_attachments)
  for (const [version, { dist }] of Object.entries(upload.versions)) {
    if (version in known || !attachment) return 403
    tarballs.set(new URL(dist.tarball).pathname, Buffer.from(attachment.data, 'base64'))
  }
  packuments.set(path, { ...upload, versions: { ...known, ...upload.versions } })
  return 201
}

if (!isMainThread) {
  const server = createServer(async (request, response) => {
    const path = decodeURIComponent(request.url ?? '')
    if (request.method === 'PUT') {
      const upload = /** @type {Packument} */ (await json(request))
      response.writeHead(publish(path, upload)).end('{}')
    } else if (packuments.has(path)) response.end(JSON.stringify(packuments.get(path)))
    else if (tarballs.has(path)) response.end(tarballs.get(path))
    else response.writeHead(404).end('{}')
  })
  await once(server.listen(0, '127.0.0.1'), 'listening')
  parentPort?.postMessage(/** @type {import('node:net').AddressInfo} */ (server.address()).port)
}

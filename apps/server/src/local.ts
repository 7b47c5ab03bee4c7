export { serveUntilStopped } from './http/listen.js'
export { localApp } from './http/local-app.js'

export { type Check, conformanceChecks, type Sample } from './conformance.js'

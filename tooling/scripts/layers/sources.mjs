import { existsSync, readdirSync, readFileSync } from 'node:fs'
import { dirname, join, resolve, sep } from 'node:path'
import ts from 'typescript'
import { packageOf } from '../list-workspaces.mjs'

/** @import { Workspace } from '../list-workspaces.mjs' */

/**
 * @typedef {object} Import
 * @property {string} specifier As it is written.
 * @property {string} [path] Where a relative specifier points.
 * @property {Workspace} [target] The workspace that it names or points into.
 */

/**
 * @typedef {object} Source
 * @property {string} path
 * @property {Workspace} workspace
 * @property {boolean} isTest
 * @property {Import[]} imports Static, dynamic and type-only alike.
 * @property {boolean} readsEnvironment
 */

const CODE = /\.[cm]?[jt]sx?$/
/** A test, or code that tests share. */
const TEST = /\.test\.\w+$|[\\/]test-support[\\/]/
const PROCESS_MODULES = ['process', 'node:process']

/**
 * @param {Workspace[]} workspaces
 * @returns {Source[]} Each file of code under their src/ folders.
 */
export function sourcesOf(workspaces) {
  return workspaces.flatMap((workspace) =>
    codeUnder(join(workspace.folder, 'src')).map((path) => {
      const nodes = syntaxNodesOf(path)
      const specifiers = new Set(nodes.flatMap((node) => specifierIn(node) ?? []))
      return {
        path,
        workspace,
        isTest: TEST.test(path),
        imports: [...specifiers].map((specifier) => resolveImport(specifier, path, workspaces)),
        readsEnvironment: nodes.some(readsEnvironment),
      }
    }),
  )
}

/** @param {string} folder */
function codeUnder(folder) {
  if (!existsSync(folder)) return []
  const names = readdirSync(folder, { recursive: true, encoding: 'utf8' })
  return names.filter((name) => CODE.test(name)).map((name) => join(folder, name))
}

/** @param {string} path */
function syntaxNodesOf(path) {
  /** @type {ts.Node[]} */
  const nodes = []
  /** @param {ts.Node} node */
  function visit(node) {
    nodes.push(node)
    ts.forEachChild(node, visit)
  }
  visit(ts.createSourceFile(path, readFileSync(path, 'utf8'), ts.ScriptTarget.Latest, true))
  return nodes
}

/**
 * @param {ts.Node} node
 * @returns {string | undefined} The module that the node imports, if it is an import of any kind.
 */
function specifierIn(node) {
  if (ts.isImportDeclaration(node) || ts.isExportDeclaration(node)) return textOf(node.moduleSpecifier)
  if (ts.isImportTypeNode(node) && ts.isLiteralTypeNode(node.argument)) return textOf(node.argument.literal)
  if (ts.isCallExpression(node) && ['import', 'require'].includes(node.expression.getText()))
    return textOf(node.arguments[0])
  return undefined
}

/** @param {ts.Node | undefined} node */
function textOf(node) {
  return node && ts.isStringLiteralLike(node) ? node.text : undefined
}

/**
 * @param {string} specifier
 * @param {string} importer
 * @param {Workspace[]} workspaces
 * @returns {Import}
 */
function resolveImport(specifier, importer, workspaces) {
  if (!specifier.startsWith('.'))
    return { specifier, target: workspaces.find(({ name }) => name === packageOf(specifier)) }
  const path = resolve(dirname(importer), specifier)
  return { specifier, path, target: workspaces.find(({ folder }) => (path + sep).startsWith(folder + sep)) }
}

/**
 * Whether the node is `process.env`, `process['env']`, or `env` taken from `process` by a pattern or an import.
 * @param {ts.Node} node
 */
function readsEnvironment(node) {
  if (ts.isPropertyAccessExpression(node)) return node.name.text === 'env' && isProcess(node.expression)
  if (ts.isElementAccessExpression(node))
    return textOf(node.argumentExpression) === 'env' && isProcess(node.expression)
  if (!ts.isBindingElement(node) && !ts.isImportSpecifier(node)) return false
  if ((node.propertyName ?? node.name).getText() !== 'env') return false
  if (ts.isBindingElement(node)) return isProcess(node.parent.parent.initializer)
  const declaration = node.parent.parent.parent
  return PROCESS_MODULES.includes(specifierIn(declaration) ?? '')
}

/** @param {ts.Node | undefined} node */
function isProcess(node) {
  return node !== undefined && /^(globalThis\.|global\.)?process$/.test(node.getText())
}

// The directions in which imports may point. docs/architecture.md explains them.
const server = '^apps/server/src'
const web = '^apps/web/src'

// All the other areas are the core.
const integrationModules = `${server}/modules/(jira|connections)/`
const integrationFeatures = `${web}/features/(jira|connections)/`

const moduleIndex = `${server}/modules/[^/]+/[^/]+/index\\.ts$`

const forbid = (name, from, to) => ({ name, severity: 'error', from, to })

module.exports = {
  forbidden: [
    forbid('no-cycles', {}, { circular: true, viaOnly: { dependencyTypesNot: ['type-only'] } }),
    forbid('no-unresolved', {}, { couldNotResolve: true }),
    forbid('packages-know-no-app', { path: '^packages/' }, { path: '^apps/' }),
    forbid(
      'contracts-stand-alone',
      { path: '^packages/contracts/' },
      { path: '^packages/(?!contracts/)' },
    ),
    forbid('apps-stay-apart', { path: '^apps/([^/]+)/' }, { path: '^apps/', pathNot: '^apps/$1/' }),

    forbid(
      'platform-is-lowest',
      { path: `${server}/platform/` },
      { path: `${server}/(?!platform/|generated/)` },
    ),
    forbid(
      'access-uses-only-platform',
      { path: `${server}/access/` },
      { path: `${server}/(?!access/|platform/|generated/|modules/issues/relation/)` },
    ),
    forbid(
      'http-and-modules-stay-apart',
      { path: `${server}/(http|modules)/` },
      { path: `${server}/(?!access/|platform/|generated/)`, pathNot: `${server}/$1/` },
    ),
    // An area is only a folder. The boundary is the module inside it.
    forbid(
      'modules-meet-at-their-index',
      { path: `${server}/modules/([^/]+/[^/]+)/` },
      { path: `${server}/modules/`, pathNot: [`${server}/modules/$1/`, moduleIndex] },
    ),
    forbid(
      'modules-are-entered-at-their-index',
      { path: server, pathNot: `${server}/modules/[^/]+/[^/]+/` },
      { path: `${server}/modules/[^/]+/[^/]+/`, pathNot: moduleIndex },
    ),
    forbid(
      'areas-hold-only-modules',
      { path: server },
      { path: `${server}/modules/[^/]+/[^/]+$`, pathNot: '/area\\.ts$' },
    ),
    forbid(
      'core-modules-know-no-integration',
      { path: `${server}/modules/`, pathNot: integrationModules },
      { path: integrationModules },
    ),

    forbid('lib-is-lowest', { path: `${web}/lib/` }, { path: `${web}/(app|features|ui)/` }),
    forbid('ui-knows-no-feature', { path: `${web}/ui/` }, { path: `${web}/(app|features)/` }),
    forbid('features-know-no-app', { path: `${web}/features/` }, { path: `${web}/app/` }),
    forbid(
      'features-meet-at-their-index',
      { path: `${web}/features/([^/]+/[^/]+)/` },
      {
        path: `${web}/features/`,
        pathNot: [`${web}/features/$1/`, `${web}/features/[^/]+/[^/]+/index\\.ts$`],
      },
    ),
    forbid(
      'core-features-know-no-integration',
      { path: `${web}/features/`, pathNot: integrationFeatures },
      { path: integrationFeatures },
    ),
  ],
  options: {
    doNotFollow: { path: ['node_modules', `${server}/generated/`] },
    tsPreCompilationDeps: true,
    enhancedResolveOptions: {
      exportsFields: ['exports'],
      conditionNames: ['import', 'require', 'node', 'default', 'types'],
      mainFields: ['module', 'main', 'types'],
    },
  },
}

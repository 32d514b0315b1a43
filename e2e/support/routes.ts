/**
 * Every route of the web app, as `{path, title, needs}`, filled in from the demo for the page's user.
 * `title` is the start of the page's title in English, and `needs` the least that one must be.
 */
export async function routesFor(page, landing = 'Dashboard') {
  const get = async (path) => (await page.request.get(`/api${path}`)).json()
  const project = (await get('/projects/')).find(({ name }) => name === 'Web shop')
  const base = `/projects/${project.id}`
  const issue = (await get(`${base}/issues/`)).find(({ number }) => number === 1)
  const [ownCard] = (await get('/dashboard/')).cards
  const [card] = (await get(`${base}/dashboard/`)).cards
  const [checklist] = await get(`/project/${project.id}/checklist/`)
  const [host] = (await get(`${base}/hosts/`)).items
  const scanned = (await get('/projects/')).find(({ name }) => name === 'Internet perimeter')
  const imports = `/projects/${scanned.id}/imports`
  // Whoever may not read imports is turned away before the id matters.
  const [scan = { id: issue.id }] = scanned.can.viewImports ? await get(`${imports}/`) : []
  const issueTitle = '#1 Back office'

  const forMembers = [
    ['/', landing],
    [`/dashboard?cardId=${ownCard.id}`, 'Dashboard'],
    ['/dashboard/config', 'Manage'],
    ['/dashboard/card', 'New card'],
    [`/dashboard/card?cardId=${ownCard.id}&copy=true`, 'New card'],
    ['/dashboard/issues?totalScore=4', 'Issues'],
    [`/dashboard/issues?cardId=${ownCard.id}&subQuery=false`, 'Issues'],
    [`/dashboard/issues?issueId=${issue.id}`, issueTitle],
    [`/dashboard/issues/${issue.id}?chat=on`, issueTitle],
    [`/dashboard/card/${ownCard.id}/issues`, 'Issues'],
    [`/dashboard/card/${ownCard.id}/issues/${issue.id}`, issueTitle],
    ['/dashboard/issues?by=package', 'Issues'],
    ['/dashboard/risks', 'Accepted risks'],
    ['/my-work', 'My work'],
    [`/my-work/${issue.id}`, issueTitle],
    ['/projects', 'Projects'],
    ['/projects/create', 'New project'],
    ['/library', 'Finding library'],
    ['/trash', 'Trash'],
    ['/profile', 'Profile'],
    [base, 'Dashboard of Web shop'],
    [`${base}/dashboard?team=on`, 'Dashboard of Web shop'],
    [`${base}/issues?status=new_issue`, 'Issues of Web shop'],
    [`${base}/issues/${issue.id}`, issueTitle],
    [`${base}/issues/number/1`, issueTitle],
    [`${base}/card/${card.id}/issues`, 'Issues of Web shop'],
    [`${base}/card/${card.id}/issues/${issue.id}`, issueTitle],
    [`${base}/hosts`, 'Hosts'],
    [`${base}/hosts/${host.address}`, host.address],
    [`${base}/risks`, 'Accepted risks'],
    [`${base}/checklists`, 'Checklists'],
    [`${base}/checklists/${checklist.id}`, checklist.name],
    [`${base}/about?report=on`, 'Web shop'],
    [`${base}/about`, 'Web shop'],
    [`${base}/reports`, 'Reports'],
    ['/no/such/page', 'Not Found 404'],
  ]
  const forImportReaders = [
    [`${base}/imports`, 'Imports'],
    [`${imports}?tab=sources`, 'Imports'],
    [`${imports}/${scan.id}`, scan.fileName],
  ]
  const forOwners = [
    [`${imports}?tab=tokens`, 'Imports'],
    [`${base}/edit`, 'Project settings'],
    [`${base}/dashboard/config`, 'Manage'],
    [`${base}/card?cardId=${card.id}`, 'Edit card'],
    [`${base}/issues/new`, 'New issue'],
    [`${base}/issues/${issue.id}/edit`, 'Edit'],
    [`${base}/reports/texts`, 'Reports'],
    [`${base}/reports/order`, 'Reports'],
    [`${base}/trash`, 'Trash'],
    [`${base}/statuses`, 'Statuses'],
    [`${base}/sla`, 'SLA'],
    [`${base}/rules`, 'Rules'],
    [`${base}/connection`, 'Connection'],
    [`${base}/fields`, 'Custom fields'],
    [`/projects/${scanned.id}/channels`, 'Channels'],
  ]
  const forAdmins = [
    ['/admin', 'License'],
    ['/admin/users?q=demo', 'Users'],
    ['/admin/users?action=create-user', 'Users'],
    ['/admin/users/groups', 'Groups'],
    ['/admin/status', 'Default statuses'],
    ['/admin/sla', 'SLA'],
    ['/admin/rules', 'Rules'],
    ['/admin/intelligence', 'Exploitation data'],
    [`${base}/integration`, 'Integrations'],
    [`${base}/integration?dialog=integration&type=JIRA`, 'Integrations'],
    ['/admin/integration-servers?action=create', 'Jira servers'],
    ['/admin/app-connections', 'App connections'],
    ['/admin/report-templates', 'Report templates'],
    ['/admin/single-sign-on', 'Single sign-on'],
    ['/admin/ldap-config', 'LDAP'],
    ['/admin/ldap-config/settings', 'LDAP'],
    ['/admin/smtp-config', 'SMTP'],
    ['/admin/backups', 'Backups'],
    ['/admin/jobs', 'Failed jobs'],
    ['/admin/settings', 'System settings'],
  ]
  return Object.entries({
    member: forMembers,
    importReader: forImportReaders,
    owner: forOwners,
    auditor: [['/admin/audit', 'Audit log']],
    admin: forAdmins,
  }).flatMap(([needs, routes]) => routes.map(([path, title]) => ({ path, title, needs })))
}

async function untilDrawn(page) {
  await page.locator('main :is(h1, h2, a, button)').first().waitFor({ state: 'attached' })
  await page
    .locator('[aria-busy=true], .mantine-Skeleton-root')
    .first()
    .waitFor({ state: 'detached' })
}

/** Opens an address afresh, and waits until all that it loads is drawn. */
export async function visit(page, path) {
  await page.goto(path)
  await untilDrawn(page)
}

/** Comes to an address as the browser's Back button does, without loading the page again. */
export async function goBackTo(page, path) {
  await page.evaluate((address) => {
    history.pushState(null, '', address)
    history.pushState(null, '', '/elsewhere')
    dispatchEvent(new PopStateEvent('popstate'))
  }, path)
  await page.getByText('There is no page at this address.').waitFor()
  await page.goBack()
  await untilDrawn(page)
}

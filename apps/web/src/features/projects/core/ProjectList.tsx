import { displayName, type Project } from '@drydock/contracts'
import { Group, Text } from '@mantine/core'
import { Link } from 'react-router-dom'
import { formatPeriod } from '../../../lib/i18n/format.ts'
import { t } from '../../../lib/i18n/i18n.ts'
import { SEVERITIES, SeverityCount } from '../../../ui/Severity.tsx'
import classes from './ProjectList.module.css'

function OpenIssues({ counts }: { counts: Project['openIssues'] }) {
  const present = SEVERITIES.filter((severity) => counts[severity] > 0)
  if (present.length === 0)
    return (
      <Text size="sm" c="dimmed">
        {t('No open issues')}
      </Text>
    )
  return (
    <Group gap={4}>
      {present.map((severity) => (
        <SeverityCount key={severity} severity={severity} count={counts[severity]} />
      ))}
    </Group>
  )
}

export function ProjectList({ projects }: { projects: Project[] }) {
  if (projects.length === 0) return null
  return (
    <ul className={classes.list}>
      {projects.map((project) => (
        <li key={project.id}>
          <Link to={`/projects/${project.id}`} className={classes.row}>
            <div>
              <Text fw={580} truncate>
                {project.name}
              </Text>
              <Text size="sm" c="dimmed" truncate>
                {project.description || t(project.projectType)}
              </Text>
            </div>
            <OpenIssues counts={project.openIssues} />
            <div>
              <Text size="sm" truncate>
                {formatPeriod(project.startDate, project.completionDate)}
              </Text>
              <Text size="sm" c="dimmed" truncate>
                {displayName(project.owner)}
              </Text>
            </div>
          </Link>
        </li>
      ))}
    </ul>
  )
}

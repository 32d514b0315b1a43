import type { Trends } from '@drydock/contracts'
import { Anchor, Paper, Text, Title } from '@mantine/core'
import { Link } from 'react-router-dom'
import { t } from '../../../../lib/i18n/i18n.ts'
import classes from '../cards/CardView.module.css'
import { Count } from '../cards/Count.tsx'

export function Attention({ projects }: { projects: Trends['attention'] }) {
  const columns = [
    {
      key: 'overdueCritical',
      label: t('Overdue critical'),
      filter: 'slaState=overdue&totalScore=4',
    },
    { key: 'overdue', label: t('Overdue'), filter: 'slaState=overdue' },
    { key: 'critical', label: t('Critical'), filter: 'isCompleted=false&totalScore=4' },
    { key: 'high', label: t('High'), filter: 'isCompleted=false&totalScore=3' },
    { key: 'open', label: t('Open'), filter: 'isCompleted=false' },
  ] as const

  return (
    <Paper
      component="section"
      aria-label={t('Projects that need attention')}
      withBorder
      radius="md"
      p="md"
      style={{ breakInside: 'avoid' }}
    >
      <Title order={3} mb="xs">
        {t('Projects that need attention')}
      </Title>
      {projects.length === 0 ? (
        <Text size="sm" c="dimmed">
          {t('No project has an overdue, critical or high issue open.')}
        </Text>
      ) : (
        <div className={classes.table}>
          <table>
            <thead>
              <tr>
                <th scope="col">{t('Project')}</th>
                {columns.map(({ key, label }) => (
                  <th key={key} scope="col">
                    {label}
                  </th>
                ))}
              </tr>
            </thead>
            <tbody>
              {projects.map((project) => (
                <tr key={project.projectID}>
                  <th scope="row">
                    <Anchor
                      component={Link}
                      to={`/projects/${project.projectID}`}
                      size="sm"
                      c="inherit"
                      fw={540}
                    >
                      {project.name}
                    </Anchor>
                  </th>
                  {columns.map(({ key, label, filter }) => (
                    <td key={key}>
                      <Count
                        count={project[key]}
                        label={`${project.name}, ${label}`}
                        to={`/projects/${project.projectID}/issues?${filter}`}
                      />
                    </td>
                  ))}
                </tr>
              ))}
            </tbody>
          </table>
        </div>
      )}
    </Paper>
  )
}

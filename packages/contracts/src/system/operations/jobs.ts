import { pageOf, Paging } from '../../common.ts'
import { operation } from '../../operation.ts'
import { ChosenFailures, FailedJob, FailureCount } from '../schemas/jobs.ts'

export const jobOperations = {
  listFailedJobs: operation({
    method: 'GET',
    path: '/service/failed_jobs/',
    summary: 'List the background jobs whose last attempt failed, newest first',
    access: 'permission:ALL',
    query: Paging,
    response: pageOf(FailedJob),
  }),
  retryFailedJobs: operation({
    method: 'POST',
    path: '/service/failed_jobs/retry/',
    summary: 'Try failed jobs again now',
    access: 'permission:ALL',
    body: ChosenFailures,
    response: FailureCount,
  }),
  discardFailedJobs: operation({
    method: 'POST',
    path: '/service/failed_jobs/discard/',
    summary: 'Drop jobs that have been given up',
    access: 'permission:ALL',
    body: ChosenFailures,
    response: FailureCount,
  }),
}

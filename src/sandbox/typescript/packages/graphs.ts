import { reportGraphs } from '../report-graphs';

reportGraphs();

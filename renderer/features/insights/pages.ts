import { Flame, Funnel, KeyRound, type LucideIcon, Radar } from 'lucide-react';
import type { ComponentType } from 'react';
import { ChokesPage } from './chokes/ChokesPage.tsx';
import { KeysPage } from './keys/KeysPage.tsx';
import { ReachPage } from './reach/ReachPage.tsx';
import { TrafficPage } from './traffic/TrafficPage.tsx';
import type { Insight } from './view.ts';

interface InsightPage {
  id: Insight;
  title: string;
  icon: LucideIcon;
  keywords: string;
  Content: ComponentType;
}

export const PAGES: readonly InsightPage[] = [
  {
    id: 'reach',
    title: 'Reach',
    icon: Radar,
    keywords: 'walking time distance isochrone contours',
    Content: ReachPage,
  },
  { id: 'chokes', title: 'Choke points', icon: Funnel, keywords: 'bottleneck narrow gap', Content: ChokesPage },
  { id: 'traffic', title: 'Traffic', icon: Flame, keywords: 'heat map heatmap waiting', Content: TrafficPage },
  {
    id: 'keys',
    title: 'Keys and locks',
    icon: KeyRound,
    keywords: 'doors order progression softlock',
    Content: KeysPage,
  },
];

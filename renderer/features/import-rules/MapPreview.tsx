import { ChevronLeft, ChevronRight } from 'lucide-react';
import { type ReactNode, useLayoutEffect, useMemo, useRef, useState } from 'react';
import { useStore } from 'zustand';
import { tallyOf } from '../../../core/formats/importing/survey/sightings.ts';
import type { Project, Scene } from '../../../core/scene/project.ts';
import { ArtPainter } from '../../canvas/art/art-painter.ts';
import { PreviewCanvas } from '../../canvas/PreviewCanvas.tsx';
import type { ImageLibrary } from '../../kernel/image-library.ts';
import { IconButton } from '../../ui/Button.tsx';
import { formatCount } from '../../ui/format.ts';
import { SelectField } from '../../ui/SelectField.tsx';
import { type Marks, paintCatches } from './paint-catches.ts';

/** In CSS pixels to a map unit. */
const LARGEST_ZOOM = 4;

function useSize() {
  const element = useRef<HTMLDivElement>(null);
  const [size, setSize] = useState({ width: 0, height: 0 });
  useLayoutEffect(() => {
    const observer = new ResizeObserver(([{ contentRect }]) => setSize(contentRect));
    if (element.current) observer.observe(element.current);
    return () => observer.disconnect();
  }, []);
  return { element, size };
}

interface Props {
  project: Project;
  images: ImageLibrary;
  marks: Marks;
  /** Under the map. */
  children: ReactNode;
}

/** One map at a time, of those that have something marked. It starts with the one that has most. */
export function MapPreview({ project, images, marks, children }: Props) {
  useStore(images);
  const { element, size } = useSize();
  const [picked, setPicked] = useState<Scene | null>(null);
  const options = useMemo(() => {
    const counts = [...tallyOf([...marks.keys()]).scenes].sort(([, a], [, b]) => b - a);
    if (!counts.length) return project.scenes.map((value) => ({ value, label: value.name }));
    return counts.map(([value, count]) => ({ value, label: `${value.name} (${formatCount(count)})` }));
  }, [marks, project]);
  const index = Math.max(
    0,
    options.findIndex(({ value }) => value === picked),
  );
  const scene = options[index].value;
  const step = (by: number) => setPicked(options[(index + by + options.length) % options.length].value);
  const { left, top, right, bottom } = scene.bounds;
  const zoom = Math.min(size.width / (right - left), size.height / (bottom - top), LARGEST_ZOOM);
  return (
    <div className="import-column">
      {project.scenes.length > 1 && (
        <div className="import-map-bar">
          <SelectField label="Map shown" hideLabel value={scene} options={options} onCommit={setPicked} />
          <span className="note">
            {index + 1} of {formatCount(options.length)}
          </span>
          <IconButton icon={ChevronLeft} label="Previous map" onClick={() => step(-1)} />
          <IconButton icon={ChevronRight} label="Next map" onClick={() => step(1)} />
        </div>
      )}
      <div ref={element} className="import-map">
        {zoom > 0 && (
          <PreviewCanvas
            role="img"
            aria-label="Preview of the map"
            box={scene.bounds}
            zoom={zoom}
            paint={(drawing) => {
              new ArtPainter(images, project).paint(drawing, scene);
              paintCatches(drawing, scene, marks);
            }}
          />
        )}
      </div>
      {children}
    </div>
  );
}

import { memo, type ReactNode, useContext } from 'react';
import { Heads } from '../heads.ts';
import { type Animal, type AnimalName, animalNames, animals } from './animals.tsx';
import { Expression, type Mood } from './Expression.tsx';
import { Both } from './ink.tsx';
import './puppet.css';

export function useAnimal(look: number): AnimalName {
  return animalNames[useContext(Heads)[look] ?? look] ?? 'fox';
}

interface Props {
  readonly animal: AnimalName;
  readonly mood: Mood;
  readonly gaze: number | null;
  /** With its brim's middle at the origin. */
  readonly hat?: ReactNode;
}

const BRIM_Y = -31;

/** For use inside an inked SVG: 100 units across, centred. */
export const Head = memo(function Head({ animal: name, mood, gaze, hat }: Props): ReactNode {
  const animal: Animal = animals[name];
  return (
    <g fill={animal.fur} data-animal={name} data-expression={mood}>
      <Both>{animal.ear}</Both>
      <path d={animal.skull} stroke="none" />
      <g stroke="none">
        <Both>{animal.markings}</Both>
      </g>
      <path d={animal.skull} fill="none" />
      {animal.nose}
      {hat && <g transform={`translate(0 ${BRIM_Y - (animal.hatLift ?? 0)})`}>{hat}</g>}
      <Expression animal={animal} mood={mood} gaze={gaze} />
    </g>
  );
});

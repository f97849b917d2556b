import { html, nothing, svg, type TemplateResult } from "lit-html";
import { grouped } from "../core/text.js";
import type { Shown } from "../player/state.js";
import { LAST_RUN, measureWork, type Series, SIZES } from "./work.js";

/** The vertical axis has this many powers of ten. */
const DECADES = 13;
const TICKS: [number, string][] = [
  [0, "1"],
  [3, "1,000"],
  [6, "million"],
  [9, "billion"],
  [12, "trillion"],
];

interface Curve {
  name: string;
  ink: string;
  points: ({ value: number; isFormula?: boolean } | undefined)[];
  /** Yardsticks are formulas, not searches. */
  isYardstick?: boolean;
}

// The same for every player, so it is measured once.
let measuring: Promise<void> | undefined;
let series: Series | undefined;

export function extras({ hands, actions }: Shown): TemplateResult {
  const onChange = ({ target }: Event): void => {
    hands.chartMeasure = (target as HTMLSelectElement).value as typeof hands.chartMeasure;
    actions.redraw();
  };
  return html`<select aria-label="Measure of work" @change=${onChange}>
    <option value="tried">squares tried</option>
    <option value="nodes" .selected=${hands.chartMeasure === "nodes"}>tree nodes</option>
  </select>`;
}

export function body({ hands, actions, settings }: Shown): TemplateResult {
  if (!series) {
    measuring ??= measureWork().then((measured) => {
      series = measured;
    });
    measuring.then(actions.redraw);
    return html`<small>Running the searches…</small>`;
  }
  const curves = curvesOf(series, hands.chartMeasure ?? "tried");
  const chosen = SIZES.indexOf(Number(settings.n ?? 8));
  const place = chosen < 0 ? SIZES.length - 1 : chosen;
  const figure = (point: Curve["points"][0]): string => (point ? grouped(point.value) : "not run");
  return html`<div class="plot">${plot(curves, place, settings.pruning)}</div>
    <dl aria-label="At n = ${SIZES[place]}">
      ${curves.map(
        ({ name, ink, points }) =>
          html`<div data-ink=${ink}><dt>${name}</dt><dd>${figure(points[place])}</dd></div>`,
      )}
    </dl>
    <small>Figures for n = ${SIZES[place]}. Solid points were run just now. Hollow ones (none, past
      n = ${LAST_RUN.none}) are by formula. Lookahead is left out past n = ${LAST_RUN.lookahead}.</small>`;
}

function curvesOf(all: Series, measure: "tried" | "nodes"): Curve[] {
  const level = (name: keyof Series, ink: string): Curve => ({
    name,
    ink,
    points: all[name].map((work) => work && { value: work[measure], isFormula: work.isFormula }),
  });
  const yardstick = (name: string, ink: string, formula: (n: number) => number): Curve => ({
    name,
    ink,
    points: SIZES.map((n) => ({ value: formula(n) })),
    isYardstick: true,
  });
  const factorial = (n: number): number => (n === 0 ? 1 : n * factorial(n - 1));
  return [
    level("none", "prune"),
    yardstick("nⁿ", "muted", (n) => n ** n),
    yardstick("n!", "text", factorial),
    level("early", "choose"),
    level("lookahead", "solution"),
  ];
}

/** Places are percentages, so the plot fills any box while its text keeps its size. */
function plot(curves: Curve[], marked: number, pruning: string | undefined): TemplateResult {
  const x = (place: number): string => `${(100 * place) / (SIZES.length - 1)}%`;
  const y = (value: number): string => `${100 - (100 * Math.log10(value)) / DECADES}%`;
  const draw = ({ name, ink, points, isYardstick }: Curve, rank: number): TemplateResult => {
    const drawn = points.filter((point) => point !== undefined);
    const last = drawn.length - 1;
    return svg`<g data-ink=${ink} class="${isYardstick ? "yardstick" : ""} ${name === pruning ? "chosen" : ""}">
      ${drawn.slice(1).map(({ value }, i) => svg`<line x1=${x(i)} y1=${y(drawn[i]?.value ?? 1)} x2=${x(i + 1)} y2=${y(value)} />`)}
      ${isYardstick ? nothing : drawn.map(({ value, isFormula }, i) => svg`<circle class=${isFormula ? "hollow" : ""} cx=${x(i)} cy=${y(value)} r="3" />`)}
      <text x=${x(last)} y=${y(drawn[last]?.value ?? 1)} dx="7" dy=${[-1, 12, 2, 6, 12][rank] ?? 0}>${name}</text>
    </g>`;
  };
  return html`<svg role="img" aria-label="Work against n, on a logarithmic scale. The figures follow.">
    ${TICKS.map(([power, label]) => svg`<line class="rule" x2="100%" y1=${y(10 ** power)} y2=${y(10 ** power)} /><text class="tick" x="-8" y=${y(10 ** power)} dy="4">${label}</text>`)}
    ${SIZES.map((n, place) => svg`<text class="size" x=${x(place)} y="100%" dy="17">${n}</text>`)}
    <line class="rule marked" x1=${x(marked)} x2=${x(marked)} y2="100%" />
    ${curves.map(draw)}
  </svg>`;
}

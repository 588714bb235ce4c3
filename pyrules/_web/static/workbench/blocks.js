// The blocks of a result, which _web/blocks.py makes, as elements that fit any width.

import { element, withQuotes } from "./dom.js";

export const pictureSource = (svg) => `data:image/svg+xml,${encodeURIComponent(svg)}`;

function picture(svg, label) {
  const image = element("img", { src: pictureSource(svg), alt: label });
  const zoom = element("button", { className: "sheet", title: "Zoom", ariaPressed: "false" }, image);
  zoom.style.setProperty("--natural", `${svg.match(/width="(\d+)"/)[1]}px`);
  zoom.onclick = () => { zoom.ariaPressed = String(zoom.ariaPressed === "false"); };
  return zoom;
}

function table([names, ...rows], label) {
  const field = (text, column) => {
    const cell = element("td", {}, text);
    cell.dataset.name = names[column];
    return cell;
  };
  return element("table", { className: names.length > 4 ? "wide" : "" },
    label && element("caption", {}, label),
    element("thead", {}, element("tr", {}, ...names.map((name) => element("th", { scope: "col" }, name)))),
    element("tbody", {}, ...rows.map((row) => element("tr", {}, ...row.map(field)))));
}

/** Lines keep their indentation when they wrap. */
function lines(texts) {
  return texts.map((text) => {
    const line = element("div", {}, withQuotes(text.trim()));
    line.style.marginLeft = `${text.search(/\S|$/) / 2}em`;
    return line;
  });
}

export function block({ picture: svg, table: rows, label, heading, steps, text, lines: texts }) {
  if (svg) return picture(svg, label);
  if (rows) return table(rows, label);
  if (heading) return element("h2", {}, heading);
  if (text) return element("pre", { className: "board", tabIndex: 0 }, text);
  if (texts) return element("div", { className: "lines" }, ...lines(texts));
  const list = element("ol");
  for (const step of steps) list.append(element("li", {}, ...lines(step.split("\n"))));
  return list;
}

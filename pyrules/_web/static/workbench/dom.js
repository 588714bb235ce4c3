// Making elements. Strings go in as text, so a user's words are never markup.

export const byId = (id) => document.getElementById(id);

export function element(tag, properties = {}, ...children) {
  const made = Object.assign(document.createElement(tag), properties);
  made.append(...children.filter(Boolean));
  return made;
}

/** The terminal's backticks become quotation marks. */
export const withQuotes = (message) => message.replaceAll(/`([^`]+)`/g, "“$1”");

/** Show a form's field, or leave it out of both the form and what is sent. */
export function offer(field, isOffered) {
  field.disabled = field.closest("label").hidden = !isOffered;
}

// Tells the server whose days a form's dates are.

export const zone = new Intl.DateTimeFormat().resolvedOptions().timeZone;
for (const field of document.querySelectorAll("input[name=zone]")) field.setAttribute("value", zone);

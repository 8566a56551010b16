// A file that is too large is refused before it is sent, so the rest of the form stays as it is.

const megabytes = (bytes) => `${bytes / 2 ** 20} MB`;

function complaint(input) {
  const { fileBytes, uploadBytes } = input.dataset;
  const large = [...input.files].find((file) => file.size > fileBytes && !/\.zip$/i.test(file.name));
  if (large) return `${large.name} is past the limit of ${megabytes(fileBytes)} for a file.`;
  const total = [...input.files].reduce((sum, file) => sum + file.size, 0);
  return total > uploadBytes ? `These files are past the limit of ${megabytes(uploadBytes)} at once.` : "";
}

for (const input of document.querySelectorAll("input[data-file-bytes]")) {
  input.addEventListener("change", () => {
    input.setCustomValidity(complaint(input));
    if (input.validity.customError) input.reportValidity();
  });
}

// A paste, a chosen file and a dropped one all go through the importer's unseen uploader.
function use(uploader, method, ...values) {
  runMethod(uploader, "reset", []); // so that the same file, once mended, can be sent again
  runMethod(uploader, method, values);
}

Object.assign(dicehall, {
  chooseFile: (uploader) => use(uploader, "pickFiles"),
  sendPaste: (uploader) => use(uploader, "addFiles", [new File([dicehall.find("paste").value], " ")]),
  sendDropped(uploader, event) {
    if (!event.dataTransfer.files.length) return;
    event.preventDefault();
    use(uploader, "addFiles", [event.dataTransfer.files[0]]);
  },
});

// Handing out a lesson, and the QR code.

import { both, count } from "./both";

export const sharingWords = {
  lessonLink: both("A link to the whole lesson", "指向整个教程的链接"),
  startHere: both(
    (page: number) => `Open the link at this page, page ${page}`,
    (page) => `链接从本页（第 ${page} 页）打开`,
  ),
  qrCode: both("QR code", "二维码"),
  htmlFile: both("HTML file", "HTML 文件"),
  markdown: both("Markdown", "Markdown"),
  aboutFile: both(
    "The HTML file opens at page 1 by a double click, and needs no network.",
    "HTML 文件双击即可从第 1 页打开，无需联网。",
  ),
  holdsAnswers: both(
    " The link and both files let a reader see the right answers.",
    "读者通过链接和这两种文件都能看到正确答案。",
  ),
  setAsHomework: both("Set as homework…", "布置为作业…"),
  asHomework: both("As homework, with no answers or hints", "作为作业，不含答案和提示"),
  homeworkLink: both("One link for the class. Students type their id", "全班共用的链接，学生自己输入学号"),
  linkEach: both("A link each, from a roster…", "按名单每人一个链接…"),
  linksNeedAddress: both(
    "First give the address above, which the links start with.",
    "请先在上方填写发布地址，链接以它开头。",
  ),
  linksFile: both("links", "链接"),
  linksMade: both(
    (students: number) => `The downloaded file has a link for each student, ${count(students)} in all.`,
    (students) => `下载的文件中每位学生各有一个链接，共 ${count(students)} 个。`,
  ),
  aboutHomework: both(
    "Students hand in a small file on your course site. To mark them, drop the site’s zip on this page. Keep this lesson, and leave its questions as they are until then.",
    "学生把一个小文件交到你的课程网站。批改时，把网站导出的 zip 拖到本页面即可。请保留这个教程，批改前不要改动其中的题目。",
  ),
  mendFirst: both("Correct that page before you set this as homework.", "请先改正那一页，再布置为作业。"),
  publishedAt: both("The address at which prunelab is published", "prunelab 的发布地址"),
  badAddress: both(
    "Write a whole address that starts with https:// or http://.",
    "请填写以 https:// 或 http:// 开头的完整地址。",
  ),
  noAddress: both("The room cannot reach this page", "听众无法访问本页面"),
  giveAddress: both(
    "It is open from your own computer. A QR code needs an address on the web, which this browser will remember.",
    "本页面是从你自己的电脑上打开的。二维码需要一个网址，本浏览器会记住它。",
  ),
  scan: both("Scan to open this", "扫码打开当前画面"),
  opensAt: both(
    (page: number) => `Scan to open the whole lesson, at page ${page}.`,
    (page) => `扫码打开整个教程，从第 ${page} 页开始。`,
  ),
  onlyPage: both(
    (page: number) => `Scan for page ${page} alone`,
    (page) => `扫码只打开第 ${page} 页`,
  ),
  noCode: both("This does not fit a QR code", "二维码装不下这些内容"),
  tooLong: both(
    (most: number) =>
      `A code that scans from a seat holds ${count(most)} characters, and this link has more. Share gives the link and a file.`,
    (most) => `能在座位上扫出的二维码最多容纳 ${count(most)} 个字符，而此链接更长。请在“分享”中获取链接或文件。`,
  ),
  lessonTooLong: both(
    (most: number) =>
      `A code that scans from a seat holds ${count(most)} characters, and the whole lesson needs more. Hand that out as a file.`,
    (most) => `能在座位上扫出的二维码最多容纳 ${count(most)} 个字符，装不下整个教程。整个教程请用文件分发。`,
  ),
};

export const messages = {
  "report.title": "運営者に通報",
  "report.reason": "何が問題ですか？",
  "report.who": "誰についてですか？",
  "report.nobody": "特定の人ではない",
  "report.text": "何がありましたか？（任意）",
  "report.room_privacy":
    "サーバーの運営者に、通報内容、あなたのネットワークアドレス、参加者の名前とアドレス、最近のチャットが届きます。ルームの人には知らされません。",
  "report.match_privacy":
    "サーバーの運営者に、通報内容、あなたのネットワークアドレス、このリプレイのリンクが届きます。",
  "report.send": "通報する",
  "report.sent": "通報を送りました。ありがとうございます。",
  "report_reason.name": "不適切な名前",
  "report_reason.chat": "チャットでの暴言・スパム",
  "report_reason.content": "ゲーム内の不適切な言葉や絵",
  "report_reason.cheating": "不正・ゲームの妨害",
  "report_reason.other": "その他",
  "reason.text_too_long": "{max}文字までです。",
  "reason.inbox_full": "未読の通報が多く、今は受け付けられません。あとでもう一度お試しください。",
  "reason.reports": "このネットワークからの通報が多すぎます。1分ほどお待ちください。",
};

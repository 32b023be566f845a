package pinyin

// everyday is the characters to offer first, roughly the commonest first, with
// family names at the end. GB 2312 says which characters are common but sorts
// them by shape, which alone would put 是 on the sixth page of "shi". The order
// is a judgement, not a count.
const everyday = "的一是不了我你他她在有人这中大来上个们到说和好为也就要会可以" +
	"国地子时出道年得那下生自着去之过家学对里后小么心多天而能都然没日于起还发成事只作当想看文无开手" +
	"十用主行方又如前所本见经头面公同三已老从动两长知民样现分将外但身些与高意进把法此实回二理美点月明" +
	"其种声全工己话儿者向情部正名定女问力机给等几很业最间新什打便位因重被走电四第门相次东海口使教西再" +
	"平真听世气信北少关并内加化由却代军产入先山五太水万市眼体别处总才场师书比住员九笑性通目华报立马命" +
	"张活难神数件安表原车白应路期叫死常提感金何更反合放做系计或司利受光王果亲界及今京务制解各任至清物" +
	"台象记边共风战干接它许八特觉望直服毛林题建南度统色字请交爱让认算论百吃义科怎元社术结六功指思非流" +
	"每青管夫连远资队跟带花快条院变联言权往展该领传近留红治决周保达办运武半候七必城父强步完深区即求品" +
	"士转量空众技轻程告江语英基满式李息写呢识极令黄德收脸钱未持取设始双历越史商千片容像找友孩站广改议" +
	"形早房音火际则首单据导影失拿网香似专石若兵弟谁校读志飞观争组造落视喜离虽坐集宝谈拉黑且随格尽讲布" +
	"杀微怕母调局根曾准团段终乐切级克精哪官示冷吗吧啊谢您玩游戏龙星云雨雪春夏秋冬赢输猫狗绿蓝紫" +
	"哈爸妈哥姐妹买卖喝睡玉鱼鸟虎牛羊河湖草树剑魔勇伟芳丽静杰敏" +
	"刘陈杨赵吴徐孙胡朱郭罗郑梁宋唐韩冯邓曹彭"

// twoReadings is the characters whose second reading is also an everyday one.
const twoReadings = "长行重还地得都乐觉调传便着了朝藏弹率什似血曾校"

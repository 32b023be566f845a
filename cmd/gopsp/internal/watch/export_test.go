package watch

var ExplainLimit = explainLimit

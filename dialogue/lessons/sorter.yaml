id: sorter
title: Package sorter
summary: x
minutes: 55
order: 2
data:
  model: threshold
  noun: package
  nouns: packages
  features:
    - {id: width, name: width}
  labels:
    - {id: N, name: Narrow}
    - {id: W, name: Wide}
  checks: [sensor, route]
  table: |
    id,width,label,set,object
    A,2,N,training,
    B,3,N,training,
    C,4,N,training,
    D,6,W,training,
    E,7,W,training,
    F,8,W,training,
    G,4.5,N,validation,
    H,5.5,W,validation,
    I,3.5,N,test,
    J,6.5,W,test,
    A2,2.1,N,spare,A
    H2,5.6,W,spare,H
steps: [{id: a, kind: tell, text: a}]
ending: {another: a, worked: a, own_example: a}

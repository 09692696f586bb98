id: leaves
title: Leaves
summary: Teach a model to tell two kinds of leaf apart, then fool it.
minutes: 25
order: 1
data:
  noun: leaf
  nouns: leaves
  features:
    - {id: teeth, name: edge teeth}
    - {id: length, name: length, unit: cm}
  labels:
    - {id: A, name: Type A}
    - {id: B, name: Type B}
  table: |
    id,teeth,length,label,set
    A1,0,2,A,training
    A2,0,4,A,training
    B1,6,2,B,training
    B2,6,4,B,training
    T1,1,3,A,test
    T2,5,3,B,test
    T3,2,4,A,test
    T4,7,4,B,test
steps: [{id: a, kind: tell, text: a}]
ending: {another: a, worked: a, own_example: a}

<note>hello</note>

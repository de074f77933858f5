//! What makes a file PDF/A-2b: a statement that it is, and a profile that says what its colours mean.

use std::io::Write;

use lopdf::{Dictionary, Object, Stream, dictionary};

use super::file::{PdfFile, deflated};
use crate::Result;
use crate::paper::export::markup::escaped;
use crate::paper::export::metadata::Metadata;

const SRGB: &[u8] = include_bytes!("../../../../assets/sRGB.icc");

pub fn declare(catalog: &mut Dictionary, metadata: &Metadata, file: &mut PdfFile<impl Write>) -> Result<()> {
    let packet = dictionary! { "Type" => "Metadata", "Subtype" => "XML" };
    catalog.set("Metadata", file.add(Stream::new(packet, xmp(metadata)?.into_bytes()))?);
    let intent = dictionary! {
        "Type" => "OutputIntent",
        "S" => "GTS_PDFA1",
        "OutputConditionIdentifier" => Object::string_literal("sRGB"),
        "DestOutputProfile" => file.add(deflated(dictionary! { "N" => 3 }, SRGB))?,
    };
    catalog.set("OutputIntents", vec![intent.into()]);
    Ok(())
}

fn xmp(metadata: &Metadata) -> Result<String> {
    let title = escaped(&metadata.title);
    let date = metadata.moment()?.map(|moment| format!("<xmp:CreateDate>{moment}</xmp:CreateDate>\n"));
    let producer = metadata.producer().map(|name| format!("<pdf:Producer>{name}</pdf:Producer>\n"));
    let (date, producer) = (date.unwrap_or_default(), producer.unwrap_or_default());
    Ok(format!(
        r#"<?xpacket begin="" id="W5M0MpCehiHzreSzNTczkc9d"?>
<x:xmpmeta xmlns:x="adobe:ns:meta/">
<rdf:RDF xmlns:rdf="http://www.w3.org/1999/02/22-rdf-syntax-ns#">
<rdf:Description rdf:about="" xmlns:pdfaid="http://www.aiim.org/pdfa/ns/id/"
 xmlns:dc="http://purl.org/dc/elements/1.1/" xmlns:pdf="http://ns.adobe.com/pdf/1.3/"
 xmlns:xmp="http://ns.adobe.com/xap/1.0/">
<pdfaid:part>2</pdfaid:part>
<pdfaid:conformance>B</pdfaid:conformance>
<dc:title><rdf:Alt><rdf:li xml:lang="x-default">{title}</rdf:li></rdf:Alt></dc:title>
{producer}{date}</rdf:Description>
</rdf:RDF>
</x:xmpmeta>
<?xpacket end="r"?>"#
    ))
}
